const NAME = "Gavel";
const EMAIL = "gavel@localhost";

/** Gavel as the author in a commit object. */
export const GAVEL_AUTHOR = `${NAME} <${EMAIL}>`;

/** Variables that make Gavel the author and the committer, whoever the user is. */
export const AS_GAVEL = {
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL,
};

/** Arguments that make Gavel the user. Unlike `AS_GAVEL`, they yield to a name in the environment. */
export const GAVEL_AS_USER = ["-c", `user.name=${NAME}`, "-c", `user.email=${EMAIL}`];

roles:
  - { name: investor, lens: "Is the market large enough, and does the price leave a business?" }
  - { name: engineer, lens: "Can a small team build and run it?" }
  - { name: product manager, lens: "Is this the smallest thing that tests the riskiest assumption?" }
  - { name: customer, lens: "Would I give up my workaround, and pay this price?" }
  - { name: competitor, lens: "How would I copy it, or make it needless?" }
criteria:
  - { name: real problem, pass_when: People in the audience already spend time or money on it }
  - { name: fit, pass_when: The solution removes the problem better than the workaround does }
  - { name: price, pass_when: Someone in the audience has paid it or has agreed to in writing }
  - { name: risk, pass_when: Human evidence bears on the riskiest assumption and supports it }

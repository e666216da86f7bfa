// The SDK has the test platform and the TRX logger but no test framework, so this solution brings a small one of its own.
const ADAPTER = `using System.Reflection;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
public class FactAttribute : Attribute {}
public static class Assert {
  public static void Equal(int wanted, int got) { if (wanted != got) throw new Exception($"Expected {wanted}, got {got}"); }
}
[FileExtension(".dll"), DefaultExecutorUri(Id), ExtensionUri(Id)]
public class Adapter : ITestDiscoverer, ITestExecutor {
  const string Id = "executor://tiny";
  public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger log, ITestCaseDiscoverySink sink) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    foreach (var source in sources)
    foreach (var method in Assembly.LoadFrom(source).GetTypes().SelectMany(type => type.GetMethods())) {
      if (!method.IsDefined(typeof(FactAttribute))) continue;
      var test = new TestCase($"{method.DeclaringType.FullName}.{method.Name}", new Uri(Id), source);
      var result = new TestResult(test) { Outcome = TestOutcome.Passed };
      try { method.Invoke(Activator.CreateInstance(method.DeclaringType), null); }
      catch (TargetInvocationException thrown) { result.Outcome = TestOutcome.Failed; result.ErrorMessage = thrown.InnerException.Message; }
      handle.RecordResult(result);
    }
  }
}
`;

const project = (items = "", properties = "") => `<Project Sdk="Microsoft.NET.Sdk">
<PropertyGroup><TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework><ImplicitUsings>true</ImplicitUsings>${properties}</PropertyGroup>
<ItemGroup>${items}</ItemGroup></Project>`;
const fromSdk = (name) => `<Reference Include="$(MSBuildToolsPath)/${name}.dll"/>`;

const PROJECTS = {
  "Fare/Fare.csproj": project(),
  "Fare.Tests/Fare.Tests.csproj": project(
    `${fromSdk("testhost")}<ProjectReference Include="../Fare/Fare.csproj;../Tiny/Tiny.TestAdapter.csproj"/>`,
    "<IsTestProject>true</IsTestProject><GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>",
  ),
  "Tiny/Tiny.TestAdapter.csproj": project(fromSdk("Microsoft.VisualStudio.TestPlatform.ObjectModel")),
};

/** All but the sources of Fare and Fare.Tests. */
export const SOLUTION = {
  ...PROJECTS,
  "Shop.slnx": `<Solution>${Object.keys(PROJECTS)
    .map((file) => `<Project Path="${file}"/>`)
    .join("")}</Solution>`,
  "nuget.config": "<configuration><packageSources><clear/></packageSources></configuration>",
  "Tiny/Adapter.cs": ADAPTER,
};

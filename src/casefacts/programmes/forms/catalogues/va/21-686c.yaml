title: Application Request to Add or Remove Dependents
accepts:
  dependents: There are dependents to add

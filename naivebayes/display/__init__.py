"""Drawing. Other modules describe a table or a chart; only this package draws one."""

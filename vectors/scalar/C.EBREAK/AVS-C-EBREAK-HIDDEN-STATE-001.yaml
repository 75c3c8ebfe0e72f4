id: AVS-C-EBREAK-HIDDEN-STATE-001
summary: C.EBREAK among system registers and a reservation
instruction: C.EBREAK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
breaks: no-breakpoint
run: BSTART.SYS FALL; c.ebreak 28
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e4efe55deef5bd6, GLOBAL_PTR: 0xaf7ffaa465f60747}}
  expect: {fault: SoftwareBreakpoint}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbcb4134f2008f4b5, ETEMP_ACR0: 0x427b65696c828c06}}
  expect: {fault: SoftwareBreakpoint, system_registers: {ECSTATE_ACR0: 16, TRAPNO_ACR0: 0x400000001c000032, TRAPARG0_ACR0: 0x104, EBARG0_ACR0: 0x170, EBARG_TPC_ACR0: 0x104}}

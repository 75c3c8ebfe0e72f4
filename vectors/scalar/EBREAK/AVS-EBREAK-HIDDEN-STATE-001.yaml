id: AVS-EBREAK-HIDDEN-STATE-001
summary: EBREAK among system registers and a reservation
instruction: EBREAK
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
breaks: no-breakpoint
run: BSTART.SYS FALL; ebreak 4
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x933603b935cc86f8, GLOBAL_PTR: 0x328812958a7925bd}}
  expect: {fault: SoftwareBreakpoint}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x98a75e09bdafb799, ETEMP_ACR0: 0xcc21ded78d21d655}}
  expect: {fault: SoftwareBreakpoint, system_registers: {ECSTATE_ACR0: 16, TRAPNO_ACR0: 0x4000000004000032, TRAPARG0_ACR0: 0x104, EBARG0_ACR0: 0x170, EBARG_TPC_ACR0: 0x104}}

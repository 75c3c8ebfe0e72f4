id: AVS-ORI-HIDDEN-STATE-001
summary: ORI among system registers and a reservation
instruction: ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9e1e9f9b8349d856], u: [28, 29, 30, 31]}
run: ori t#4, -110, ->u
expect: {u: [-42, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3062aa384ed7ca6c, GLOBAL_PTR: 0x445cdb71f4498723}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x117f66dfffa3effd, ETEMP_ACR0: 0xad99730965fda9a9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-SSRGET-HIDDEN-STATE-001
summary: SSRGET among system registers and a reservation
instruction: SSRGET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: -91, x3: 0x53526d519887594e}
run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrget ETEMP0_ACR0, ->s6
expect: {s6: 0x53526d519887594e}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4a6572c9fbaad4cf, GLOBAL_PTR: 0x65118a70fc56f9a4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcc5a1905cfd4394b, ETEMP_ACR0: 0xe94b66e9e02cfdd6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-HL-SSRGET-HIDDEN-STATE-001
summary: HL.SSRGET among system registers and a reservation
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: -91, x3: 0x59e88c290f872742}
run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR10; hl.ssrget ECSTATE_ACR10, ->s2
expect: {s2: 0x59e88c290f872742}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x298c8afc54eb2110, GLOBAL_PTR: 0x6d6fc8d9e77b4eb7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x43d3217c4d1e6a33, ETEMP_ACR0: 0xe9eaa753f22c378c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

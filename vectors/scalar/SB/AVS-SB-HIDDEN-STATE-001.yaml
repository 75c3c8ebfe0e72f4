id: AVS-SB-HIDDEN-STATE-001
summary: SB among system registers and a reservation
instruction: SB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [12, 25, 26, 0x5aae66a09651dee0], u: [28, 29, 30, 0xac9], memory: {0xad5: cb}}
run: sb t#4, [u#4, t#1]
expect: {memory: {0xad5: e0}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x20b50d43f7b458f0, GLOBAL_PTR: 0x70890b8e4fc9d758}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x305b10aabf326918, ETEMP_ACR0: 0x85a96d14f33a40c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

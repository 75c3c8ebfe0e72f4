id: AVS-MULW-HIDDEN-STATE-001
summary: MULW among system registers and a reservation
instruction: MULW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: 0x594a58cc363b4c0b, s0: -91, x0: 0x4285e21711fce988}
run: mulw a3, x0, ->s0
expect: {s0: 0x5d8a68d8}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x95d3e756de604a1b, GLOBAL_PTR: 0x9c39b7d1fe5083c3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x51ad0a682168fdfa, ETEMP_ACR0: 0xd3dfb49ca62b5143, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

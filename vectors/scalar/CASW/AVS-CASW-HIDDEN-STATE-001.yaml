id: AVS-CASW-HIDDEN-STATE-001
summary: CASW among system registers and a reservation
instruction: CASW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91, a4: 0x5ebccd71ec810086, ra: 0x468, s1: 0xb5fb0b18aaa2112c, memory: {0x468: 860081ec}}
run: casw.rl [ra], a4, s1, ->a1
expect: {a1: 0xffffffffec810086, memory: {0x468: 2c11a2aa}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x97b19a014a94a82f, GLOBAL_PTR: 0x3bc6a803a8c633e2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7fe51aed571b90b5, ETEMP_ACR0: 0x178246586a5d1c06, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

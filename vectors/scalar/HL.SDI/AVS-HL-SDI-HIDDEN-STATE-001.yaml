id: AVS-HL-SDI-HIDDEN-STATE-001
summary: HL.SDI among system registers and a reservation
instruction: HL.SDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x3cd5bda6ab0ab713], u: [28, 29, 30, 0x640], memory: {0x678: 15c10622efac1521}}
run: hl.sdi t#4, [u#4, 7]
expect: {memory: {0x678: 13b70aaba6bdd53c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x608ac556e7ecd150, GLOBAL_PTR: 0xb8362d584f8ae0cc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x958524d9887a00c1, ETEMP_ACR0: 0x72b2af63f28ff423, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

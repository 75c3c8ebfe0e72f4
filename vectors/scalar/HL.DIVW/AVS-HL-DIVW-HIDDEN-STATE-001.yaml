id: AVS-HL-DIVW-HIDDEN-STATE-001
summary: HL.DIVW among system registers and a reservation
instruction: HL.DIVW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s5: -91, s6: 0xd4cfe94004ec72a4, x3: -91, t: [24, 25, 0x49aa]}
run: hl.divw s6, t#3, ->x3, s5
expect: {s5: 0x1a0c, x3: 0x111c}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe2a7edb46b66b9e7, GLOBAL_PTR: 0xfd114387246cbccd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3df78c43ad2e7f51, ETEMP_ACR0: 0x7a92f4a9a746545c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

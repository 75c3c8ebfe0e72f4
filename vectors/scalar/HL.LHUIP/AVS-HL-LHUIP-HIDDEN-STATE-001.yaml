id: AVS-HL-LHUIP-HIDDEN-STATE-001
summary: HL.LHUIP among system registers and a reservation
instruction: HL.LHUIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8fc], u: [28, 29, 30, 31], memory: {0x8f4: ed1727f6}}
run: hl.lhuip [t#4, -4], ->u, t
expect: {t: [0xf627, 24, 25, 26], u: [0x17ed, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xacda3473d884b0ad, GLOBAL_PTR: 0xe29a72dcddbc018d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9da9f6b37b9c2bb6, ETEMP_ACR0: 0xd2cc38bed4c8b176, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

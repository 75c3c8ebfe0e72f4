id: AVS-HL-LBU-PO-HIDDEN-STATE-001
summary: HL.LBU.PO among system registers and a reservation
instruction: HL.LBU.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6b1], u: [28, 29, 30, 14], memory: {0x6b1: 35}}
run: hl.lbu.po [t#4, u#4], ->u, t
expect: {t: [0x6bf, 24, 25, 26], u: [53, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf6c6bd4be82b9c5b, GLOBAL_PTR: 0x70f32604c79f6891}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x981c483ce99ffe0, ETEMP_ACR0: 0x69eccebaea10c598, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

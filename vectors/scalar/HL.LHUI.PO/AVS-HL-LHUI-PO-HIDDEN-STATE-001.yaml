id: AVS-HL-LHUI-PO-HIDDEN-STATE-001
summary: HL.LHUI.PO among system registers and a reservation
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7d0], u: [28, 29, 30, 31], memory: {0x7d0: c5a6}}
run: hl.lhui.po [t#4, 8], ->u, t
expect: {t: [0x7e0, 24, 25, 26], u: [0xa6c5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xafdb304fa236bf90, GLOBAL_PTR: 0x87b8b42226462c2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd3e328f3215dd976, ETEMP_ACR0: 0x8b08be7d778beac9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-HL-LHUI-U-HIDDEN-STATE-001
summary: HL.LHUI.U among system registers and a reservation
instruction: HL.LHUI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa29], u: [28, 29, 30, 31], memory: {0xa32: 616a}}
run: hl.lhui.u [t#4, 9], ->u
expect: {u: [0x6a61, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1e64ba6a8e2a4e35, GLOBAL_PTR: 0x535769bc728abbc0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x41f15c46bfb0531c, ETEMP_ACR0: 0x9472e40b634d1c45, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

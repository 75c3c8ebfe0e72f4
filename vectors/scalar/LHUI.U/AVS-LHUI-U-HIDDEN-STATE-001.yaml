id: AVS-LHUI-U-HIDDEN-STATE-001
summary: LHUI.U among system registers and a reservation
instruction: LHUI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4d7], u: [28, 29, 30, 31], memory: {0x4e6: 0fea}}
run: lhui.u [t#4, 15], ->u
expect: {u: [0xea0f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2fd009a15998e35b, GLOBAL_PTR: 0xddec71e015af2d85}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeb61dfcb5fe8ffc3, ETEMP_ACR0: 0x952773dbbcbb4ee5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

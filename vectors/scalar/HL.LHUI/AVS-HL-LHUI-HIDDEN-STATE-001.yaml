id: AVS-HL-LHUI-HIDDEN-STATE-001
summary: HL.LHUI among system registers and a reservation
instruction: HL.LHUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xaa0], u: [28, 29, 30, 31], memory: {0xa8e: 5de2}}
run: hl.lhui [t#4, -9], ->u
expect: {u: [0xe25d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda64d1d91f670c63, GLOBAL_PTR: 0x7c201a3ef65bdc4f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x24609515fc0295c4, ETEMP_ACR0: 0x11f4ab21725f7384, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

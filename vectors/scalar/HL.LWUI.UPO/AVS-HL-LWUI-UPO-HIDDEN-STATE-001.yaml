id: AVS-HL-LWUI-UPO-HIDDEN-STATE-001
summary: HL.LWUI.UPO among system registers and a reservation
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x830], u: [28, 29, 30, 31], memory: {0x830: ffec957c}}
run: hl.lwui.upo [t#4, -11], ->u, t
expect: {t: [0x825, 24, 25, 26], u: [0x7c95ecff, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe42973fa5a28b68, GLOBAL_PTR: 0xf42fec6d128e0ee0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe2020c2d6fcd815a, ETEMP_ACR0: 0x2b3449a8345c63e9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

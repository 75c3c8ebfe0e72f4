id: AVS-HL-LWUI-U-HIDDEN-STATE-001
summary: HL.LWUI.U among system registers and a reservation
instruction: HL.LWUI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8de], u: [28, 29, 30, 31], memory: {0x8e0: 77f5ddd5}}
run: hl.lwui.u [t#4, 2], ->u
expect: {u: [0xd5ddf577, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf6548e5b256078ab, GLOBAL_PTR: 0x9621087ed493561}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x65249d4f927a7774, ETEMP_ACR0: 0x3bef6dc35c67a4f0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

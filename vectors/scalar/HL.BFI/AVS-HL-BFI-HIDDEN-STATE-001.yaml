id: AVS-HL-BFI-HIDDEN-STATE-001
summary: HL.BFI among system registers and a reservation
instruction: HL.BFI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xe797b3618077b225], u: [28, 29, 30, 0xd8f9667f57119ac]}
run: hl.bfi t#4, u#4, 40, 62, ->u
expect: {u: [0xf119ac618077b225, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x548b3f25c39c65fb, GLOBAL_PTR: 0xa5daac49956945b8}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1247c1ff1c5769fd, ETEMP_ACR0: 0x6e5d303911f1fc07, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

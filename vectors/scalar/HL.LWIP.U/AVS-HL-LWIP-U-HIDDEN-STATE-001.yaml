id: AVS-HL-LWIP-U-HIDDEN-STATE-001
summary: HL.LWIP.U among system registers and a reservation
instruction: HL.LWIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6cb], u: [28, 29, 30, 31], memory: {0x6c8: 0d5bb74b51654cb1}}
run: hl.lwip.u [t#4, -3], ->u, t
expect: {t: [0xffffffffb14c6551, 24, 25, 26], u: [0x4bb75b0d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfa507fe6d0d3c84b, GLOBAL_PTR: 0x3a72e7e8b77475cc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xabbf99fc488d4946, ETEMP_ACR0: 0xb05402156246edb3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

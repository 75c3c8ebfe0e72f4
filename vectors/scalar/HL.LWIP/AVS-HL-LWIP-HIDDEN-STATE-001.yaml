id: AVS-HL-LWIP-HIDDEN-STATE-001
summary: HL.LWIP among system registers and a reservation
instruction: HL.LWIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x630], u: [28, 29, 30, 31], memory: {0x614: b50fd625d761eabf}}
run: hl.lwip [t#4, -7], ->u, t
expect: {t: [0xffffffffbfea61d7, 24, 25, 26], u: [0x25d60fb5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x18adc20eeabce4c0, GLOBAL_PTR: 0xe7f41973dbe90387}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6271b017c002487b, ETEMP_ACR0: 0x5400c7dcdb86d51e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

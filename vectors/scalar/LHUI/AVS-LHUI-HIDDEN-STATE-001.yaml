id: AVS-LHUI-HIDDEN-STATE-001
summary: LHUI among system registers and a reservation
instruction: LHUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x800], u: [28, 29, 30, 31], memory: {0x818: b5b2}}
run: lhui [t#4, 12], ->u
expect: {u: [0xb2b5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x777b701265397d5b, GLOBAL_PTR: 0xf48bb01f4e1a7a41}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8ccd1e4948b340c4, ETEMP_ACR0: 0xa30fe06589063644, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-BSTART-GMOV-HIDDEN-STATE-001
summary: BSTART.GMOV among system registers and a reservation
instruction: BSTART.GMOV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 2
  flags: invalid divide-by-zero overflow underflow inexact
  tiles:
    T#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x0e7d5f4d
        0x05156252 0x7760a89d
run: BSTART.GMOV FP32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
expect:
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x0e7d5f4d
        0x05156252 0x7760a89d
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4401d25d298819c, GLOBAL_PTR: 0xc86fd290b6ca503e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa81c65c04896ecfa, ETEMP_ACR0: 0x2e23f617d633760f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

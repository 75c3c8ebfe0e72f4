id: AVS-HL-XORIW-HIDDEN-STATE-001
summary: HL.XORIW among system registers and a reservation
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x0: 0xd835fe5987c4e167, x1: -91}
run: hl.xoriw x0, 0x6c30e1, ->x1
expect: {x1: 0xffffffff87a8d186}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd38f249c2032dd80, GLOBAL_PTR: 0x7e506d6a0dda559}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc2089d2197c3366d, ETEMP_ACR0: 0xeac9d9002c381ab6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

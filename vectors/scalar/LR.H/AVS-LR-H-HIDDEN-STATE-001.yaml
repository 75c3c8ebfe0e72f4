id: AVS-LR-H-HIDDEN-STATE-001
summary: LR.H among system registers and a reservation
instruction: LR.H
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6d2], u: [28, 29, 30, 31], memory: {0x6d2: c3c6}}
run: lr.h.aq [t#4], ->u, unused=13
expect: {u: [0xc6c3, 28, 29, 30]}
cases:
- name: the pointers
  given: {system_registers: {THREAD_PTR: 0x2b2754156a14a60d, GLOBAL_PTR: 0x701953674b3d07a1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1b96b1656209e7a, ETEMP_ACR0: 0xf855ebe3204f17ff, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

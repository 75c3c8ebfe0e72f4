id: AVS-LR-D-HIDDEN-STATE-001
summary: LR.D among system registers and a reservation
instruction: LR.D
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4c8], u: [28, 29, 30, 31], memory: {0x4c8: a7e7a80274d7e2c1}}
run: lr.d.aqf [t#4], ->u, unused=22
expect: {u: [0xc1e2d77402a8e7a7, 28, 29, 30]}
cases:
- name: the pointers
  given: {system_registers: {THREAD_PTR: 0xbe41fcb91a9d13ee, GLOBAL_PTR: 0xf08c585e2e70e2b5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc255eee01d3f5af5, ETEMP_ACR0: 0x2769f9e542ed6967, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

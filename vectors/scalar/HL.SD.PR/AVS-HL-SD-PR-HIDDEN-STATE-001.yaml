id: AVS-HL-SD-PR-HIDDEN-STATE-001
summary: HL.SD.PR among system registers and a reservation
instruction: HL.SD.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 6, 0x3071542ee6c5f98c], u: [28, 29, 30, 0xa48], memory: {0xa78: c1d55eb465cfc8bd}}
run: hl.sd.pr t#4, [u#4, t#3<<3], ->u
expect: {u: [0xa78, 28, 29, 30], memory: {0xa78: 8cf9c5e62e547130}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb2513db3234e9786, GLOBAL_PTR: 0xcfc0ae1c29b6382a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x53daa0f50c43896a, ETEMP_ACR0: 0xba8a94c7e7b96b71, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

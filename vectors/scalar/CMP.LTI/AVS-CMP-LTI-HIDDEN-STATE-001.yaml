id: AVS-CMP-LTI-HIDDEN-STATE-001
summary: CMP.LTI among system registers and a reservation
instruction: CMP.LTI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.lti a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc348607f172ef0cd, GLOBAL_PTR: 0x12d43dbbd3d7aca4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcd40e619310712ad, ETEMP_ACR0: 0xcef28c3d426a8bac, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

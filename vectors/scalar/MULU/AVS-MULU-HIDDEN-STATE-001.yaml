id: AVS-MULU-HIDDEN-STATE-001
summary: MULU among system registers and a reservation
instruction: MULU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: -91, x1: 0x88509c77f09fad03, u: [0x895b0f266c824829]}
run: mulu x1, u#1, ->s6
expect: {s6: 0xbd3e346791c18d7b}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x622b9aa91d805974, GLOBAL_PTR: 0x173bfc7c6ecc54d3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2f64e634c5bdd77d, ETEMP_ACR0: 0x6b0bfd25915da674, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

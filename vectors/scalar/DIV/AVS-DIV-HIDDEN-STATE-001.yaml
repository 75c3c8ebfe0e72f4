id: AVS-DIV-HIDDEN-STATE-001
summary: DIV among system registers and a reservation
instruction: DIV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0x9c023bfd4240fe99, ra: 0x6ffe, x1: -91}
run: div a4, ra, ->x1
expect: {x1: 0xffff1b6ebd61b00a}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x845080802f33cc82, GLOBAL_PTR: 0xc9c9f0c7c687c36d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf3ba7938a9c76a5a, ETEMP_ACR0: 0xb2582b225ac45ca1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-SRAW-HIDDEN-STATE-001
summary: SRAW among system registers and a reservation
instruction: SRAW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s4: 0x854ee84d5359041, x0: -91, x2: 0x5323a692b9471f85}
run: sraw x2, s4, ->x0
expect: {x0: 0xffffffffdca38fc2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ce27570ef96f347, GLOBAL_PTR: 0x81f63f4586f1296d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x174b472f63ade11d, ETEMP_ACR0: 0xe3e0104b2703c17d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

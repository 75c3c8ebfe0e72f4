id: AVS-SD-XOR-HIDDEN-STATE-001
summary: SD.XOR among system registers and a reservation
instruction: SD.XOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s8: 0x7c8, x0: 0x132b8a854a0b14bc, memory: {0x7c8: 27bcdd0c793af04b}}
run: sd.xor.rl [s8], x0
expect: {memory: {0x7c8: 9ba8d646fcb0db58}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x926173094f3bac36, GLOBAL_PTR: 0xc3a4e8feb410c896}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc93e9fed4f20444c, ETEMP_ACR0: 0xff03104b691027ce, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

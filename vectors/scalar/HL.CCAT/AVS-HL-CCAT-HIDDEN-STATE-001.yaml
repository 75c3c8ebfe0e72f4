id: AVS-HL-CCAT-HIDDEN-STATE-001
summary: HL.CCAT among system registers and a reservation
instruction: HL.CCAT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91, a7: -91, x2: 0x97c5b70165394042, t: [0xf97c517923b7e74f]}
run: hl.ccat t#1, x2, 81, ->a2, a7
expect: {a2: 0x7cbe28bc91db, a7: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x33ac469d423eb848, GLOBAL_PTR: 0x1557284ec450137d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb18e16dbd001fb60, ETEMP_ACR0: 0x26d17d4d08bc4901, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

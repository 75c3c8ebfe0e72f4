id: AVS-ANDW-HIDDEN-STATE-001
summary: ANDW among system registers and a reservation
instruction: ANDW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x90e7c75076581c1b], u: [28, 29, 30, 0xc61bf334fab5b265]}
run: andw t#4, u#4<<29, ->u
expect: {u: [0x20000000, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8df542b2348e81a5, GLOBAL_PTR: 0x71605db6ddddbf89}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x45244a17d24e508c, ETEMP_ACR0: 0x5a1ca3394761eba2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

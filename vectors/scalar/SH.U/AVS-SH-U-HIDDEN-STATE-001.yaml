id: AVS-SH-U-HIDDEN-STATE-001
summary: SH.U among system registers and a reservation
instruction: SH.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, -4, 26, 0xa41c835a6f742b41], u: [28, 29, 30, 0xad6], memory: {0xad2: c5e4}}
run: sh.u t#4, [u#4, t#2]
expect: {memory: {0xad2: 412b}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf7b582a580e77366, GLOBAL_PTR: 0xd98403c232e26ed6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2714943a2290c137, ETEMP_ACR0: 0x323cdbca27d9347f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

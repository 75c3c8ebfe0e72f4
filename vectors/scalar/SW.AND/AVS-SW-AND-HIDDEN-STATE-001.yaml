id: AVS-SW-AND-HIDDEN-STATE-001
summary: SW.AND among system registers and a reservation
instruction: SW.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0xc7946bb67a069019, x2: 0xaf4, memory: {0xaf4: 2db2025e}}
run: sw.and.rlf [x2], a7
expect: {memory: {0xaf4: 0990025a}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf92437be9509c4b1, GLOBAL_PTR: 0xcc7c702686ab7f81}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xea975261e6de38ce, ETEMP_ACR0: 0x54ae458af5745d02, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

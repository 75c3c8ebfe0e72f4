id: AVS-SD-AND-HIDDEN-STATE-001
summary: SD.AND among system registers and a reservation
instruction: SD.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0x740, u: [0xe94fc39af69641c8], memory: {0x740: 101cfe62784deb8b}}
run: sd.and [a7], u#1
expect: {memory: {0x740: 0000966218414b89}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd107220730a16bf, GLOBAL_PTR: 0xd0bf08a4ee5b42ad}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7a654b4040a6430a, ETEMP_ACR0: 0x7c79945ba84c7868, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

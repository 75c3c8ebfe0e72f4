id: AVS-SD-UMIN-HIDDEN-STATE-001
summary: SD.UMIN among system registers and a reservation
instruction: SD.UMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x818], u: [28, 0x412b15fb3f8cd224], memory: {0x818: 2b6d6518cdad9953}}
run: sd.umin.rlf [t#1], u#2
expect: {memory: {0x818: 24d28c3ffb152b41}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe132d3d4100e6512, GLOBAL_PTR: 0xb88ba28a1492a58d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcb9e7665b84dc8eb, ETEMP_ACR0: 0xf1fd19cf2347c2ce, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

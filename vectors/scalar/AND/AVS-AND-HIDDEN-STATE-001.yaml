id: AVS-AND-HIDDEN-STATE-001
summary: AND among system registers and a reservation
instruction: AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x32cc9e1084ecfeef], u: [28, 29, 30, 0x4e59ef810e2df608]}
run: and t#4, u#4.not<<8, ->u
expect: {u: [0x22001e108008f600, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6d030a6111cefd40, GLOBAL_PTR: 0x6719a8e13617c110}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9132a9f459558f98, ETEMP_ACR0: 0x18a5720fcb8897b5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

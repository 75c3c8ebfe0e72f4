id: AVS-LWI-HIDDEN-STATE-001
summary: LWI among system registers and a reservation
instruction: LWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x82c], u: [28, 29, 30, 31], memory: {0x83c: 99b4f94f}}
run: lwi [t#4, 4], ->u
expect: {u: [0x4ff9b499, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf3cdd7a4d725fab5, GLOBAL_PTR: 0x36d6dc9f5e13263f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9189c581f7f29d77, ETEMP_ACR0: 0x63a571b84cf86160, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

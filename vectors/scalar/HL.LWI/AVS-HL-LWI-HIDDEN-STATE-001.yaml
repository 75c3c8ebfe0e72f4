id: AVS-HL-LWI-HIDDEN-STATE-001
summary: HL.LWI among system registers and a reservation
instruction: HL.LWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x738], u: [28, 29, 30, 31], memory: {0x710: ab8ff375}}
run: hl.lwi [t#4, -10], ->u
expect: {u: [0x75f38fab, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4c95441ec5b18ed8, GLOBAL_PTR: 0xc03712ecf3cb965e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbcd093f8fbfa08ba, ETEMP_ACR0: 0xf15be4ffa0019c96, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

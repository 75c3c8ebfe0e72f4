id: AVS-HL-LWI-UPO-HIDDEN-STATE-001
summary: HL.LWI.UPO among system registers and a reservation
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9b8], u: [28, 29, 30, 31], memory: {0x9b8: 79a64430}}
run: hl.lwi.upo [t#4, -7], ->u, t
expect: {t: [0x9b1, 24, 25, 26], u: [0x3044a679, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9be7a23aa0600646, GLOBAL_PTR: 0x6f9127c27521199f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc1c319ec3525fabf, ETEMP_ACR0: 0xb68447650c8fde2b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

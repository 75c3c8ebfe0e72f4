id: AVS-HL-LHP-HIDDEN-STATE-001
summary: HL.LHP among system registers and a reservation
instruction: HL.LHP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x537], u: [28, 29, 30, 7], memory: {0x53e: b723490e}}
run: hl.lhp [t#4, u#4], ->u, t
expect: {t: [0xe49, 24, 25, 26], u: [0x23b7, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeeafd1a921162f3e, GLOBAL_PTR: 0x54ffb96411b4543e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8a60996ea793b2a8, ETEMP_ACR0: 0xc65bf8a6a766603a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

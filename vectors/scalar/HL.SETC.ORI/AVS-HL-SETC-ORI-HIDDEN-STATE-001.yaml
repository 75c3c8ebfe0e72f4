id: AVS-HL-SETC-ORI-HIDDEN-STATE-001
summary: HL.SETC.ORI among system registers and a reservation
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; hl.setc.ori a0, 1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcd0b45a3c65895af, GLOBAL_PTR: 0xe5eb15b9142fb37a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xaf0ec38dfa90a5ec, ETEMP_ACR0: 0x6fd42ecb504446cb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

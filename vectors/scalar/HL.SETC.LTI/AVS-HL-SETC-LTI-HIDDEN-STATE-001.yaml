id: AVS-HL-SETC-LTI-HIDDEN-STATE-001
summary: HL.SETC.LTI among system registers and a reservation
instruction: HL.SETC.LTI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; hl.setc.lti a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa0322c63028664e0, GLOBAL_PTR: 0x1eadb2ecf77a841a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf12d4e47080fa29f, ETEMP_ACR0: 0x6cfe1fdf8139de6e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

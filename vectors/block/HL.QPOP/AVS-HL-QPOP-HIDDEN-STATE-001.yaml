id: AVS-HL-QPOP-HIDDEN-STATE-001
summary: HL.QPOP among system registers and a reservation
instruction: HL.QPOP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, a1: 3, a2: 0x4f0ecff9673525cc, a3: 0xa91f230e372f33a2, a4: 52}
run: |
  HL.QMT.i a0, a1, ->zero
  HL.QPUSH a0, a2, ->s0
  HL.QPUSH a0, a3, ->s1
  HL.QPOP a0, ->x0, s4
  HL.QPOP a0, ->x1, s5
  HL.QMT a0, ->s8
expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x4f0ecff9673525cc, x1: 0xa91f230e372f33a2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb743c39e298eef5a, GLOBAL_PTR: 0xdc6dc33a1ed54dc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x26d38c5c78e863dc, ETEMP_ACR0: 0x56b89e902f4142d2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-HL-QPUSH-HIDDEN-STATE-001
summary: HL.QPUSH among system registers and a reservation
instruction: HL.QPUSH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: -91, x3: 3, t: [24, 25, 11], u: [28, 29, 0x400]}
run: |
  HL.QMT.i u#3, x3, ->zero
  HL.QPUSH u#3, x3, ->zero
  HL.QPUSH.he u#3, t#3, ->sp
  HL.QPUSH u#3, zero, ->x0
  HL.QPOP u#3, ->x1, x2
expect: {sp: 1, x1: 11, x2: 2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xca283b00798d6a1, GLOBAL_PTR: 0x83aa47bd58844580}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcfeb1b05192c7d1d, ETEMP_ACR0: 0x2ae14f0c324f7638, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

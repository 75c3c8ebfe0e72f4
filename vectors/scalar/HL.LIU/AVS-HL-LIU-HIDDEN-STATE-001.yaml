id: AVS-HL-LIU-HIDDEN-STATE-001
summary: HL.LIU among system registers and a reservation
instruction: HL.LIU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: -91}
run: hl.liu 0xa93350d2, ->s3
expect: {s3: 0xa93350d2}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa288ec1c6f381d0d, GLOBAL_PTR: 0x306a17ecdf3e47eb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x80f36f058801fab5, ETEMP_ACR0: 0x692c34873d6a9091, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

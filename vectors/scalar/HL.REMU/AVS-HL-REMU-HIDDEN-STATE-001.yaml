id: AVS-HL-REMU-HIDDEN-STATE-001
summary: HL.REMU among system registers and a reservation
instruction: HL.REMU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: 0x4d1e, a7: -91, s3: 0x1e9aef553cb13568}
run: hl.remu s3, a3, ->a7, s3
expect: {a7: 0x102a, s3: 0x659907fa5af1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f6477bbe5ea89cf, GLOBAL_PTR: 0xba4445abe2f8d707}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x22f2e6c74235e433, ETEMP_ACR0: 0xc41f258c8882f8b3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}

id: AVS-SRAIW-HIDDEN-STATE-001
summary: SRAIW among system registers and a reservation
instruction: SRAIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: -91, s7: 0xecc4642480994150}
run: sraiw s7, 17, ->s3
expect: {s3: 0xffffffffffffc04c}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x757cf64248a85242, GLOBAL_PTR: 0x9fd33540827fecd2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe408598e333943d, ETEMP_ACR0: 0x64ec1b378ae70861, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
